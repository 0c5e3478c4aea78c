FROM node:26-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
RUN npm install --global --prefix /opt/candlemark --ignore-scripts /tmp/candlemark-*.tgz

FROM node:26-slim
COPY --from=build /opt/candlemark /opt/candlemark
RUN install -d -o node -g node /data
ENV PATH=/opt/candlemark/bin:$PATH CANDLEMARK_DATA=/data CANDLEMARK_LOG=info
USER node
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["candlemark"]
CMD ["serve", "--host", "0.0.0.0"]
